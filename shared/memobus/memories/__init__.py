"""What the services that make, change and read memories share."""
