"""Pictures made of styled text, for the app and the command line alike."""
