"""What happens when authors make mistakes, pass limits, or write what nobody expected."""
