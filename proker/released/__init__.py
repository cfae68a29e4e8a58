"""What only programs written against an earlier release need. The product uses none of it."""
