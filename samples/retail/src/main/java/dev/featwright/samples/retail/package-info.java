/**
 * Features for a shop's invoice lines, which are generated or read from a file in the layout of Online Retail.
 *
 * <p>Online Retail holds the 541,909 invoice lines of a UK shop from December 2010 to December 2011. It is by Daqing
 * Chen, Sai Liang Sain and Kun Guo (2012), and is distributed under CC0 in the R package onlineretail. It is not part of
 * this project.
 */
@NullMarked
package dev.featwright.samples.retail;

import org.jspecify.annotations.NullMarked;
