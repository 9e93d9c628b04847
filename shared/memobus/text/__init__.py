"""Pure functions on text: cleaning, masking, splitting and counting."""
