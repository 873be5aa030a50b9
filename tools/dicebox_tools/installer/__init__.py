"""The steps of `dicebox install`: find the drive, check the board, plan, and write."""
