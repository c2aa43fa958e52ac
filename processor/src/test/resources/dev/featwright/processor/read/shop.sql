CREATE TABLE customers (id BIGINT PRIMARY KEY, name VARCHAR(40), age INT NOT NULL);
CREATE TABLE orders (
  id BIGINT PRIMARY KEY,
  customer_id BIGINT NOT NULL,
  total DECIMAL(10, 2) NOT NULL,
  items INT,
  note TEXT,
  placed_at TIMESTAMP NOT NULL
);
CREATE VIEW large_orders AS SELECT id, items FROM orders WHERE total > 100;
