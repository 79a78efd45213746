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

CREATE TABLE tastes (  -- derived
    product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
    traits TEXT NOT NULL  -- JSON
);

-- The same by trait, 64 products a row, so that "For you" reads little.
CREATE TABLE taste_sets (
    trait TEXT NOT NULL,
    block INTEGER NOT NULL,  -- a product's id / 64
    bits INTEGER NOT NULL,  -- 1 << its id % 64
    PRIMARY KEY (trait, block)
) WITHOUT ROWID;
CREATE TRIGGER leave_taste_sets AFTER DELETE ON tastes BEGIN
    UPDATE taste_sets SET bits = bits & ~(1 << old.product_id % 64)
    WHERE block = old.product_id / 64 AND trait IN (SELECT value FROM json_each(old.traits));
    DELETE FROM taste_sets WHERE NOT bits
    AND block = old.product_id / 64 AND trait IN (SELECT value FROM json_each(old.traits));
END;
"""
