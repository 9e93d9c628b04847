"""The one owner of what may be shown: where a fact is mentioned, and what is cut or marked there."""
