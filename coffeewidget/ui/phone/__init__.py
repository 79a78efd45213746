"""Getting alerts to a phone: the steps of setting one up."""
