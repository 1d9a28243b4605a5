"""Several servers on one PostgreSQL database. With SQLite, none of this runs."""
