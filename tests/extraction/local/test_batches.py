"""An answer finds its question however the messages reached extraction."""

ANSWERED = 'Asked "Are you allergic to anything?", I said: yes, penicillin'
