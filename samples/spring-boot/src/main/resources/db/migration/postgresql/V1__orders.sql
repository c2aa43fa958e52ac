-- It covers the tables of this migration and of all later ones.
ALTER DEFAULT PRIVILEGES GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO ${application_user};

CREATE TABLE orders (
  order_id BIGINT PRIMARY KEY,
  currency VARCHAR(3) NOT NULL,
  gross_cents BIGINT NOT NULL,
  discount_cents BIGINT NOT NULL,
  shipping_cents BIGINT NOT NULL
);
