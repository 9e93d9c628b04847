// Every page is plain HTML and forms. This adds dialogs, the theme, and signs of progress.
"use strict";

const root = document.documentElement;

// Before the first paint, so that the other theme never flashes.
if (localStorage.theme) root.dataset.theme = localStorage.theme;

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  localStorage.theme = root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
}

// A sign-in link has its key after the #, which leaves the address bar and the history at once.
function signInFromLink() {
  const form = document.getElementById("signin");
  if (!form || !location.hash) return;
  form.credential.value = decodeURIComponent(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  form.submit();
}

function askFirst(question, then) {
  const dialog = document.getElementById("confirmation");
  document.getElementById("question").textContent = question;
  dialog.returnValue = "";
  dialog.addEventListener("close", () => dialog.returnValue === "yes" && then(), { once: true });
  dialog.showModal();
}

function countTicks(form) {
  const boxes = [...form.querySelectorAll('[name="id"]')];
  const ticked = boxes.filter((box) => box.checked).length;
  const all = form.querySelector("[data-ticks-all]");
  const label = form.querySelector("[data-ticked]");
  label.dataset.ticked ||= label.textContent;
  label.textContent = ticked ? `${ticked} selected` : label.dataset.ticked;
  all.checked = ticked === boxes.length;
  all.indeterminate = ticked > 0 && !all.checked;
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a, button");
  if (!control) return;
  if ("opens" in control.dataset) document.getElementById(control.dataset.opens).showModal();
  if ("themeSwitch" in control.dataset) switchTheme();
  if ("dismiss" in control.dataset) {
    control.closest("dialog")?.close();
    control.closest(".notice")?.remove();
  }
  if ("back" in control.dataset && document.referrer.startsWith(location.origin)) {
    event.preventDefault();
    history.back();
  }
  const leaves = control.href && !control.hash && !control.hasAttribute("download");
  if (leaves && !(event.ctrlKey || event.metaKey || event.shiftKey)) root.classList.add("loading");
});

document.addEventListener("change", ({ target }) => {
  if (!target.form?.querySelector("[data-ticks-all]")) return;
  if ("ticksAll" in target.dataset) {
    for (const box of target.form.querySelectorAll('[name="id"]')) box.checked = target.checked;
  }
  countTicks(target.form);
});

let confirmed = null;

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method === "dialog") return;
  if (form.querySelector("[aria-busy]")) return event.preventDefault();
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && confirmed !== form) {
    event.preventDefault();
    return askFirst(question, () => {
      confirmed = form;
      form.requestSubmit(submitter);
    });
  }
  confirmed = null;
  submitter?.setAttribute("aria-busy", "true");
  root.classList.add("loading");
});

// Also after Back, which can bring a page back just as it was left.
addEventListener("pageshow", () => {
  root.classList.remove("loading");
  for (const busy of document.querySelectorAll("[aria-busy]")) busy.removeAttribute("aria-busy");
});
addEventListener("hashchange", signInFromLink);
addEventListener("DOMContentLoaded", () => {
  signInFromLink();
  const sections = document.querySelector(".side nav");
  const current = sections?.querySelector("[aria-current]");
  if (current) sections.scrollLeft = current.offsetLeft - sections.clientWidth / 3;
});
