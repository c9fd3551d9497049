"""Shows a URL in WPE WebKit at a pixel ratio, until it is stopped. Debian has no bindings for it, hence ctypes."""
import sys
from ctypes import CDLL, CFUNCTYPE, RTLD_GLOBAL, c_float, c_void_p

url, ratio = sys.argv[1:]
for library in ["libwpe-1.0.so.1", "libWPEBackend-fdo-1.0.so.1", "libWPEWebKit-1.1.so.0"]:
    CDLL(library, RTLD_GLOBAL)


def call(name, *arguments):
    function = getattr(CDLL(None), name)
    function.restype = c_void_p
    return c_void_p(function(*arguments))


@CFUNCTYPE(None, c_void_p, c_void_p)
def drop_frame(_data, buffer):
    """Until a frame is taken, the page gets no further requestAnimationFrame."""
    call("wpe_view_backend_exportable_fdo_dispatch_frame_complete", exportable)
    call("wpe_view_backend_exportable_fdo_dispatch_release_shm_exported_buffer", exportable, c_void_p(buffer))


# A wpe_view_backend_exportable_fdo_client, whose third member receives the frames that are drawn in software.
client = (type(drop_frame) * 5)()
client[2] = drop_frame

call("wpe_loader_init", b"libWPEBackend-fdo-1.0.so.1")
call("wpe_fdo_initialize_shm")
exportable = call("wpe_view_backend_exportable_fdo_create", client, None, 800, 600)
backend = call("wpe_view_backend_exportable_fdo_get_view_backend", exportable)
context = call("webkit_web_context_new_ephemeral")
view = call("webkit_web_view_new_with_context", call("webkit_web_view_backend_new", backend, None, None), context)
call("wpe_view_backend_dispatch_set_device_scale_factor", backend, c_float(float(ratio)))
call("webkit_web_view_load_uri", view, url.encode())
call("g_main_loop_run", call("g_main_loop_new", None, 0))
