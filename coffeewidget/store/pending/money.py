SQL = """
CREATE TABLE basket_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    variant_id INTEGER NOT NULL UNIQUE REFERENCES variants ON DELETE CASCADE,
    quantity INTEGER NOT NULL,
    -- What it was when the user chose it:
    listing TEXT NOT NULL,
    title TEXT NOT NULL,
    size TEXT NOT NULL,
    weight_g INTEGER,
    price TEXT,
    currency TEXT
);

CREATE TABLE free_shipping (
    source_id INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    amount TEXT NOT NULL,
    currency TEXT
);

ALTER TABLE toast_links ADD variant_id INTEGER REFERENCES variants ON DELETE SET NULL;
"""
