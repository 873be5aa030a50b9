"""Screens decide what presses mean, and describe what to show. They touch no hardware."""
