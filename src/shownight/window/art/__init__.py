"""Pictures of the blocks of a scene. Nothing here takes input."""
