"""What operators read: status, usage, failures and the audit trail."""
