"""SNAKE: grab the treasure and reach the door uneaten."""
