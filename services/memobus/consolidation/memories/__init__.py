"""What people and agents do to memories directly."""
