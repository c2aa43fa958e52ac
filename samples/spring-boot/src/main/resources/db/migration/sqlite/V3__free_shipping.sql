ALTER TABLE order_features ADD COLUMN "free_shipping" INTEGER;
