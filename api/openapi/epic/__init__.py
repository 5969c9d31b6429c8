"""Epic's shapes. Each name begins with `Epic`, and most have a twin in Space Hulk without it."""
