package dev.featwright.samples.retail.file;

/** Whether 01/02/2011 starts with the day or the month. */
public enum DateOrder {
    DMY,
    MDY
}
