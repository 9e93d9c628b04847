"""Every read: search, context, lists, export and key checks."""
