"""Reading personas."""
