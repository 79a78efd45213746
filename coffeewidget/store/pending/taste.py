SQL = """
CREATE TABLE purchases (  -- with its own copy of the coffee, since it outlives the listing
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER REFERENCES products ON DELETE SET NULL,
    at REAL NOT NULL,
    title TEXT NOT NULL,
    roaster TEXT NOT NULL,
    url TEXT NOT NULL,
    profile TEXT NOT NULL,  -- JSON
    size TEXT NOT NULL,
    weight_g INTEGER,
    price TEXT,
    currency TEXT,
    liked INTEGER,
    note TEXT NOT NULL
);
CREATE INDEX purchases_by_product ON purchases (product_id);
"""
