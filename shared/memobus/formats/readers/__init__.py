"""One module for each format. `memobus.formats.registry` lists them."""
