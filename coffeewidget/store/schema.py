"""The database's layout, as numbered steps. A released step never changes: add the next one.

Times are seconds since 1970 in UTC, and amounts are decimal text.
"""

_FIRST = """
CREATE TABLE app_state (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    address_key TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    scraper TEXT NOT NULL,
    name TEXT NOT NULL,
    scope TEXT NOT NULL,
    currency TEXT,
    usual_interval_s INTEGER,
    caution TEXT,
    has_baseline INTEGER NOT NULL,
    dictionaries TEXT NOT NULL,
    product_id INTEGER REFERENCES products ON DELETE SET NULL,
    action TEXT NOT NULL,
    schedule TEXT,
    full_schedule TEXT,
    market TEXT,
    all_products INTEGER NOT NULL,
    alert_on_new INTEGER NOT NULL,
    muted INTEGER NOT NULL,
    archived INTEGER NOT NULL,
    obey_robots INTEGER NOT NULL,
    concurrency INTEGER NOT NULL,
    firecrawl INTEGER NOT NULL,
    status TEXT NOT NULL,
    error TEXT,
    error_code TEXT,
    warning TEXT,
    failures INTEGER NOT NULL,
    failing_since REAL,
    failure_told INTEGER NOT NULL,
    last_check REAL,
    last_success REAL,
    last_full_run REAL,
    next_due REAL,
    watch_until REAL
);

CREATE TABLE source_notes (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (source_id, key)
);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    started_at REAL NOT NULL,
    kind TEXT NOT NULL,
    outcome TEXT NOT NULL,
    seconds REAL NOT NULL,
    requests INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    products INTEGER NOT NULL,
    detail TEXT
);
CREATE INDEX runs_by_source ON runs (source_id);

CREATE TABLE products (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    key TEXT,  -- the shop's id; null once the listing was reused for another coffee
    title TEXT NOT NULL,
    url TEXT NOT NULL,
    image TEXT,
    raw_hash TEXT NOT NULL,
    first_seen REAL NOT NULL,
    read_at REAL,
    reviews_at REAL,
    rating REAL,
    review_count INTEGER,
    misses INTEGER NOT NULL,
    missing_since REAL,
    doubted INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    silent INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    prices INTEGER NOT NULL,
    muted INTEGER NOT NULL DEFAULT 0,
    UNIQUE (source_id, key)
);
CREATE INDEX muted_products ON products (source_id) WHERE muted;

CREATE TABLE product_readings (
    product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
    reading TEXT NOT NULL,  -- JSON: type, tags, profile and the like
    description BLOB NOT NULL  -- zlib
);

-- Narrow, and derived from the tables around it, so that a search reads little.
CREATE TABLE product_index (
    product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
    source_id INTEGER NOT NULL,
    retail INTEGER NOT NULL,
    retail_coffee INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    buyable INTEGER NOT NULL,
    currency TEXT,
    price_per_gram REAL,
    text TEXT NOT NULL
);
-- Each order has all that a search reads, since sorting 25,000 rows takes longer than finding them.
CREATE INDEX by_name ON product_index (text, source_id, retail_coffee, listed, buyable);
CREATE INDEX by_unit_price ON product_index (
    price_per_gram IS NULL, currency, price_per_gram,
    source_id, retail_coffee, listed, buyable, text
);

CREATE TABLE traits (
    field TEXT NOT NULL,
    value TEXT NOT NULL,
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    PRIMARY KEY (field, value, product_id)
) WITHOUT ROWID;
CREATE INDEX traits_by_product ON traits (product_id);

CREATE TABLE signatures (
    product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
    signature TEXT NOT NULL
);

CREATE TABLE match_keys (
    key INTEGER NOT NULL,
    source_id INTEGER NOT NULL,
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    PRIMARY KEY (key, source_id, product_id)
) WITHOUT ROWID;
CREATE INDEX match_keys_by_product ON match_keys (product_id);

CREATE TABLE match_decisions (
    lower INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    higher INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    same INTEGER NOT NULL,
    PRIMARY KEY (lower, higher)
) WITHOUT ROWID;
CREATE INDEX match_decisions_by_higher ON match_decisions (higher);

CREATE TABLE variants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    position INTEGER NOT NULL,
    key TEXT NOT NULL,
    title TEXT NOT NULL,
    availability TEXT NOT NULL,
    currency TEXT,
    price TEXT,
    was_price TEXT,
    loyalty_price TEXT,
    loyalty_scheme TEXT,
    multibuy TEXT,
    options TEXT NOT NULL,
    sku TEXT,
    barcode TEXT,
    url TEXT,
    checkout_url TEXT,
    weight_g INTEGER,
    pack_count INTEGER,
    grind TEXT,
    reference TEXT,
    alerted_price TEXT,
    missed_ratio TEXT,
    restock_alerted_at REAL,
    restock_held INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    removed INTEGER NOT NULL
);
CREATE INDEX variants_by_product ON variants (product_id);

CREATE TABLE history (
    variant_id INTEGER NOT NULL REFERENCES variants ON DELETE CASCADE,
    at REAL NOT NULL,
    price TEXT,
    currency TEXT,
    availability TEXT NOT NULL,
    PRIMARY KEY (variant_id, at)
) WITHOUT ROWID;

CREATE TABLE reviews (
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    key TEXT NOT NULL,
    rating REAL,
    author TEXT,
    title TEXT,
    text TEXT NOT NULL,
    written_on TEXT,
    verified INTEGER,
    helpful_votes INTEGER,
    PRIMARY KEY (product_id, key)
);

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    product_id INTEGER REFERENCES products ON DELETE CASCADE,
    variant_id INTEGER,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    title TEXT NOT NULL,
    variant_title TEXT,
    url TEXT NOT NULL,
    availability TEXT,
    currency TEXT,
    old_price TEXT,
    new_price TEXT,
    reference TEXT,
    detail TEXT,
    alert INTEGER NOT NULL,
    reason TEXT NOT NULL,
    starred INTEGER NOT NULL,
    delivery TEXT,
    to_forward INTEGER NOT NULL,
    unread INTEGER NOT NULL
);
CREATE INDEX events_by_source ON events (source_id);
CREATE INDEX events_by_product ON events (product_id);
CREATE INDEX alerts ON events (id) WHERE alert;
CREATE INDEX pending_events ON events (id) WHERE delivery = 'pending';
CREATE INDEX events_to_forward ON events (id) WHERE to_forward;
CREATE INDEX unread_events ON events (source_id, product_id) WHERE unread;

CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, criteria TEXT NOT NULL);

CREATE TABLE stars (
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    variant_id INTEGER,
    target TEXT,
    currency TEXT
);
CREATE UNIQUE INDEX one_star ON stars (product_id, ifnull(variant_id, 0));

CREATE TABLE corrections (
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    field TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (product_id, field)
) WITHOUT ROWID;

CREATE TABLE channels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    secret_name TEXT NOT NULL,
    error TEXT
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    title TEXT NOT NULL,
    body TEXT NOT NULL,
    queued_at REAL NOT NULL,
    attempts INTEGER NOT NULL,
    next_try REAL NOT NULL
);

CREATE TABLE replies (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    url TEXT NOT NULL,
    failed INTEGER NOT NULL,
    final_url TEXT NOT NULL,
    status INTEGER NOT NULL,
    headers TEXT NOT NULL,
    digest TEXT NOT NULL,
    size INTEGER NOT NULL,
    fetched_at REAL NOT NULL,
    seconds REAL NOT NULL,
    body BLOB NOT NULL,  -- zlib or gzip
    PRIMARY KEY (source_id, url, failed)
);

CREATE TABLE malformed (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    key TEXT,
    reason TEXT NOT NULL,
    raw TEXT NOT NULL
);
CREATE INDEX malformed_by_source ON malformed (source_id);

CREATE TABLE robots (origin TEXT PRIMARY KEY, text TEXT NOT NULL, fetched_at REAL NOT NULL);

CREATE TABLE waits (
    key TEXT PRIMARY KEY,
    until REAL NOT NULL,
    strikes INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE credits (month TEXT PRIMARY KEY, spent INTEGER NOT NULL) WITHOUT ROWID;
"""

_SECOND = """
ALTER TABLE sources ADD COLUMN shopify_cost INTEGER NOT NULL DEFAULT 0;
UPDATE sources SET shopify_cost = 1 WHERE scraper IN ('shopify', 'black-and-white');

CREATE TABLE shopify_queue (  -- one row
    saved_at REAL NOT NULL DEFAULT 0,
    spent_until REAL NOT NULL DEFAULT 0,
    reserved_until REAL NOT NULL DEFAULT 0,
    paused_until REAL NOT NULL DEFAULT 0,
    retry_after REAL NOT NULL DEFAULT 0,
    probing_until REAL NOT NULL DEFAULT 0,
    refusals INTEGER NOT NULL DEFAULT 0,
    has_answered INTEGER NOT NULL
);
INSERT INTO shopify_queue (has_answered)
    SELECT EXISTS (SELECT * FROM sources WHERE shopify_cost AND last_success IS NOT NULL);

CREATE TABLE hosts (
    site TEXT PRIMARY KEY,
    on_shopify INTEGER NOT NULL,
    gap_s REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE toast_links (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    url TEXT,
    product_id INTEGER REFERENCES products ON DELETE SET NULL
);

ALTER TABLE products ADD untold_since REAL;
ALTER TABLE variants ADD missing_since REAL;
ALTER TABLE variants ADD last_payable TEXT;
ALTER TABLE variants ADD past_prices TEXT;  -- JSON: [[amount, currency, until], ...]

-- The history says what could be paid, which version 1 did not ask.
UPDATE variants SET last_payable = (
    SELECT price FROM history WHERE variant_id = variants.id AND currency IS variants.currency
    AND history.availability != 'sold_out' ORDER BY at DESC LIMIT 1
) WHERE availability = 'sold_out';

UPDATE variants SET reference = last_payable WHERE availability = 'sold_out' AND (
    SELECT min(history.availability = 'sold_out') FROM history
    WHERE variant_id = variants.id AND history.price = variants.reference
);

UPDATE variants SET past_prices = (
    SELECT nullif(json_group_array(json_array(price, currency, until)), '[]') FROM (
        SELECT price, currency, max(until) AS until FROM (
            SELECT price, currency, availability, lead(at) OVER (ORDER BY at) AS until
            FROM history WHERE variant_id = variants.id
        ) WHERE availability != 'sold_out' AND price IS NOT NULL AND until IS NOT NULL
        GROUP BY price, currency ORDER BY until DESC LIMIT 24
    )
);
"""

_THIRD = """
CREATE TABLE lows (
    variant_id INTEGER NOT NULL REFERENCES variants ON DELETE CASCADE,
    currency TEXT NOT NULL,  -- empty where the shop does not say
    price TEXT NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (variant_id, currency, price)
) WITHOUT ROWID;
INSERT INTO lows SELECT variant_id, ifnull(currency, ''), price, max(until) FROM (
    SELECT *, lead(at) OVER (PARTITION BY variant_id ORDER BY at) AS until FROM history
) WHERE availability != 'sold_out' AND price IS NOT NULL AND until IS NOT NULL GROUP BY 1, 2, 3;

CREATE TABLE gaps (  -- when a source went unread
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    since REAL NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (source_id, since)
) WITHOUT ROWID;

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

ALTER TABLE channels ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN stars_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN push TEXT;
ALTER TABLE outbox ADD COLUMN sent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sources ADD shop_name TEXT;  -- the shop's own, while the user has given it another
-- Its shop moved, and it was not found there. It has no key until it is listed again.
ALTER TABLE products ADD left_behind INTEGER NOT NULL DEFAULT 0;

INSERT INTO app_state SELECT 'reindex', 'true' WHERE EXISTS (SELECT * FROM products);
"""

MIGRATIONS: tuple[str, ...] = (_FIRST, _SECOND, _THIRD)
