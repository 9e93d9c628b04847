"""The size of what a caller may send or get."""

# NATS closes the connection at 1 MiB, headers included, so stay well below.
MAX_BODY_BYTES = 900_000
MAX_MESSAGE_CHARS = 500_000
# One message has to fit into a page of a list or an export.
MAX_MESSAGE_BYTES = 880_000
MAX_BATCH = 1_000
MAX_NESTING = 32
MAX_PAGE = 1_000
MAX_QUERY_CHARS = 32_000
MAX_MEMORY_CHARS = 10_000
MAX_DOCUMENT_CHARS = 100_000
MAX_LABEL_CHARS = 256
MAX_KEY_CHARS = 512
MAX_REASON_CHARS = 2_000
MAX_TAGS = 100
MAX_METADATA_BYTES = 64_000
MAX_TOKEN_SECONDS = 366 * 86_400
