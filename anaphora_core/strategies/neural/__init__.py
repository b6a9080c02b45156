"""`neural`: an encoder's evidence, weighed beside the rules and under the grammar."""
