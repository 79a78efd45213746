SQL = """
-- These are derived from the tables around them, and the step asks for them to be filled again.
DROP TABLE product_index;
DELETE FROM traits;

CREATE TABLE product_index (  -- narrow, since every search reads all of it
    product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
    source_id INTEGER NOT NULL,
    retail INTEGER NOT NULL,
    retail_coffee INTEGER NOT NULL,
    hidden INTEGER NOT NULL,
    gear INTEGER NOT NULL,  -- no coffee, so no bag either
    listed INTEGER NOT NULL,
    buyable INTEGER NOT NULL,
    decaf INTEGER NOT NULL,
    blend INTEGER NOT NULL,
    lowest_m INTEGER,
    highest_m INTEGER,
    by_name TEXT NOT NULL,
    by_origin TEXT,
    by_process TEXT,
    by_variety TEXT,
    by_roast INTEGER,
    by_notes TEXT
);

CREATE TABLE product_texts (  -- as core/traits.py writes them
    product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
    countries TEXT NOT NULL,
    processes TEXT NOT NULL,
    roasts TEXT NOT NULL,
    brews TEXT NOT NULL,
    varieties TEXT NOT NULL,
    regions TEXT NOT NULL,
    producers TEXT NOT NULL,
    notes TEXT NOT NULL,
    kinds TEXT NOT NULL,
    text TEXT NOT NULL
);

-- A variant at a price: once for anyone, and once more if members pay less.
CREATE TABLE offers (
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    tier INTEGER NOT NULL,  -- buyable first, then the cheapest; equals share one
    place INTEGER NOT NULL,
    scheme TEXT,
    stock INTEGER NOT NULL,  -- from best to worst
    weight_g INTEGER,
    grind TEXT,
    currency TEXT,
    price INTEGER,  -- this and the next two in hundredths
    per_100g INTEGER,
    per_lb INTEGER,
    title TEXT NOT NULL,
    PRIMARY KEY (product_id, tier, place)
) WITHOUT ROWID;
"""
