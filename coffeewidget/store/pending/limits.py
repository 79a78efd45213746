SQL = """
ALTER TABLE sources ADD shop_name TEXT;  -- the shop's own, while the user has given it another
-- Its shop moved, and it was not found there. It has no key until it is listed again.
ALTER TABLE products ADD left_behind INTEGER NOT NULL DEFAULT 0;
"""
