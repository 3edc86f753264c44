"""What the command line prints, as styled text. The app shows some of it too."""
