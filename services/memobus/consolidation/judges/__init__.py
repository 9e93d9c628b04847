"""The models that say how a later statement stands to an earlier one."""
