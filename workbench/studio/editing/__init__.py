"""What the map, card and errata editors share: values, the forms that show them, and how they are written."""
