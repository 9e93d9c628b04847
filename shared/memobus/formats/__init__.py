"""Imports chat exports and other files by streaming them to a memobus. Start reading at `importer`."""
