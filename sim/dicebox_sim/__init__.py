"""The desktop simulator. Only the `dicebox` command is public; these modules may change."""
