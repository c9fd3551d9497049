"""Shows a URL in Qt WebEngine, an old Chromium, at a pixel ratio, until it is stopped."""
import os
import sys

try:
    from PyQt5.QtCore import QUrl
    from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
    from PyQt5.QtWidgets import QApplication
except ModuleNotFoundError:
    from PyQt6.QtCore import QUrl
    from PyQt6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile
    from PyQt6.QtWebEngineWidgets import QWebEngineView
    from PyQt6.QtWidgets import QApplication

url, ratio = sys.argv[1:]
flags = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
if os.geteuid() == 0:
    flags.append("--no-sandbox")  # Chromium does not start as root without it.
os.environ.update(
    QT_QPA_PLATFORM="offscreen",
    QT_QUICK_BACKEND="software",
    QT_SCALE_FACTOR=ratio,
    QTWEBENGINE_CHROMIUM_FLAGS=" ".join(flags),
)

app = QApplication(sys.argv[:1])
profile = QWebEngineProfile()  # Off the record: nothing is written to disk.
view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.resize(800, 600)
view.show()
view.load(QUrl(url))
app.exec()
