"""The firmware of the dice box. Nothing here is public: code.py is its only caller."""
