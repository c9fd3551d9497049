"""Shows a URL in WebKitGTK at a whole pixel ratio, until it is stopped. It needs a display."""
import os
import sys

import gi

url, ratio = sys.argv[1:]
# Importing Gtk starts it, so these come first.
os.environ.update(GDK_BACKEND="x11", GDK_SCALE=ratio, NO_AT_BRIDGE="1", WEBKIT_DISABLE_COMPOSITING_MODE="1")
gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2

view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
window = Gtk.Window(default_width=800, default_height=600, child=view)
window.show_all()
view.load_uri(url)
Gtk.main()
