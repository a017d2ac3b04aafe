"""What everything else stands on: values and slots, the expression tree, dice and diagnostics."""
