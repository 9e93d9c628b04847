"""The files that people bring, read as a stream and sent to a memobus. Start at `importer`."""
