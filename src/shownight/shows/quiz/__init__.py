"""What all question shows share: asking, answering, revealing and mending."""
