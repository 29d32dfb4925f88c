"""What surrounds the pages: navigation, menus, messages and status."""
