CREATE TABLE orders (
  order_id INTEGER PRIMARY KEY,
  currency TEXT NOT NULL,
  gross_cents INTEGER NOT NULL,
  discount_cents INTEGER NOT NULL,
  shipping_cents INTEGER NOT NULL
);
