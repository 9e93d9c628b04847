import random
import re
import string
import time
from pathlib import Path

import pytest

from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets

RANDOM = "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xYz1C3"
PEM_BODY = "\n".join([(RANDOM * 2)[:64]] * 5)
PEM_START = "-----BEGIN RSA PRIVATE KEY-----"
LINES = Path(__file__).with_name("stated_secrets.txt").read_text(encoding="utf-8").splitlines()[1:]


@pytest.mark.parametrize(
    "secret",
    [
        f"sk-{RANDOM}",
        f"sk-proj-{RANDOM}_{RANDOM}",
        f"sk-ant-api03-{RANDOM}",
        "sk-" + "abcdefghij" * 4,
        f"sk_live_{RANDOM}",
        f"ghp_{RANDOM}",
        f"xoxb-1234-{RANDOM}",
        f"AIza{RANDOM}",
        "mb_" + "0f" * 24,
        "AKIA" + "A1B2" * 4,
        f"eyJ{RANDOM}.eyJ{RANDOM * 9}.{RANDOM}",
        f"{PEM_START}\n{PEM_BODY}\n-----END RSA PRIVATE KEY-----",
    ],
    ids=lambda secret: secret[:8],
)
def test_a_key_of_a_known_format_is_masked(secret):
    assert mask_secrets(clean(f"Use {secret}, please.")) == "Use [secret], please."


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("postgres://ines:p@ss-w0rd@db.example/app", "postgres://ines:[secret]@db.example/app"),
        (f"Authorization: Bearer {RANDOM}", "Authorization: Bearer [secret]"),
        (f"AWS_SECRET_ACCESS_KEY={RANDOM}/+x\nnext", "AWS_SECRET_ACCESS_KEY=[secret]\nnext"),
        (f'{{"api_key": "{RANDOM}"}}', '{"api_key": "[secret]"}'),
        (f"My API key is {RANDOM}.", "My API key is [secret]."),
        ("password: hunter2hunter2", "password: [secret]"),
        (f"密钥是sk-{RANDOM}谢谢", "密钥是[secret]谢谢"),
        (f"{PEM_START}\n{PEM_BODY}\nand then it stops", "[secret]\nand then it stops"),
        ("Card 4111 1111 1111 1111 12/27", "Card [card number] 12/27"),
        ("In 2024 5555-5555-5555-4444.", "In 2024 [card number]."),
        ("In 2024 4111 1111 1111 1111", "In 2024 [card number]"),
        ("3782 822463 10005 or 4242424242424242", "[card number] or [card number]"),
    ],
)
def test_only_the_secret_is_masked_and_only_once(text, masked):
    assert mask_secrets(text) == masked
    assert mask_secrets(masked) == masked


@pytest.mark.parametrize(
    "text",
    [
        "The secret is patience, and the token is refundable.",
        "token = os.environ['TOKEN']; max_token=4096",
        "Read sk-learn-tips-for-beginners and task-1234567890123456789.",
        "Order 4111 1111 1111 1112, phone +351 912 345 678, at 1712003400006",
        "It came to 0.4111111111111111",
        "Commit 9b5ad71b2ce5302211f9c61530b329a4922fc6a4, booking ZX-99127",
        "https://example.com:8080/@ines and ssh://git@example.com:22/repo",
    ],
)
def test_ordinary_codes_and_numbers_stay(text):
    assert mask_secrets(text) == text


@pytest.mark.parametrize("line", LINES)
def test_a_secret_in_a_sentence_is_masked_and_talk_of_one_is_not(line):
    masked = re.sub("«.*?»", "[secret]", re.sub("«4111.*?»", "[card number]", line))
    assert mask_secrets(re.sub("[«»]", "", line)) == masked
    assert mask_secrets(masked) == masked


@pytest.mark.parametrize(
    ("shape", "alphabet"),
    [
        ("sk-" + "#" * 22, string.ascii_letters + string.digits + "-_"),
        ("sk-proj-" + "#" * 48, string.ascii_letters + string.digits + "-_"),
        ("sk-" + "#" * 32, string.ascii_lowercase),
        ("sk-or-v1-" + "#" * 64, "0123456789abcdef"),
        ("sk-lf-########-####-####-####-############", "0123456789abcdef"),
        ("glpat-" + "#" * 20, string.ascii_letters + string.digits + "-_"),
    ],
)
def test_a_random_key_is_never_taken_for_a_name(shape, alphabet):
    chance = random.Random(0)
    keys = (re.sub("#", lambda _: chance.choice(alphabet), shape) for _ in range(1000))
    assert {mask_secrets(key) for key in keys} == {"[secret]"}


@pytest.mark.parametrize("piece", ["my password for the ", "pin 1 ", "backup codes 1234 ", "sk-word-", "pw:"])
def test_time_keeps_in_step_with_the_text(piece):
    def seconds(repeats):
        started = time.process_time()
        mask_secrets(piece * repeats)
        return time.process_time() - started

    assert seconds(8000) < 24 * seconds(1000) + 0.05
