"""Force lists, and the rosters that are bought from them and fielded in missions."""
