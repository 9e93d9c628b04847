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
  // zsh prints a % after output that has no last line break, and it gets copied along.
  const encoded = location.hash.slice(1).replace(/%$/, "");
  history.replaceState(null, "", location.pathname);
  try {
    form.credential.value = decodeURIComponent(encoded);
  } catch {
    // A damaged link is sent as it is, and refused with the usual advice.
    form.credential.value = encoded;
  }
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

document.addEventListener("input", ({ target }) => {
  if (target.form?.querySelector(".save")) target.form.classList.add("unsaved");
});

// In the list of memories Enter submits nothing by itself. From a checkbox it leads to the actions.
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (key !== "Enter" || !target.matches("#memories input")) return;
  event.preventDefault();
  const dialog = target.closest("dialog");
  if (dialog) dialog.querySelector(".primary").click();
  else target.form.querySelector(".when-ticked").focus();
});

// Moves the focus to the last form's outcome, so that it is read out and Undo is one Tab away.
function showOutcome() {
  const address = document.querySelector("main")?.dataset.address;
  if (address) history.replaceState(null, "", address);
  const rejected = document.querySelector("[data-rejected]");
  if (rejected?.showModal) return rejected.showModal();
  rejected?.scrollIntoView();
  (document.querySelector(".conflict") ?? document.querySelector(".notice"))?.focus();
}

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
  const list = document.getElementById("memories");
  if (list) countTicks(list);
});
addEventListener("hashchange", signInFromLink);
addEventListener("DOMContentLoaded", () => {
  signInFromLink();
  showOutcome();
});
