//! The window under macOS.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::path::PathBuf;

use dispatch2::DispatchQueue;
use macroquad::miniquad::conf::LinuxBackend;
use macroquad::miniquad::window;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Bool, Imp, ProtocolObject, Sel};
use objc2::sel;
use objc2_app_kit::{NSDraggingInfo, NSPasteboardTypeFileURL, NSView, NSWindowStyleMask};
use objc2_foundation::{NSString, NSURL};

use super::native::NativeWindow;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// Returns a placeholder: macOS always has a display, and miniquad ignores the Linux backend there.
pub fn backend() -> Option<LinuxBackend> {
    Some(LinuxBackend::default())
}

/// Runs a dialog that blocks. The dialog must run on the main thread, but not inside a frame, since its own event loop
/// may ask for the next frame.
pub fn run_dialog(dialog: impl FnOnce() + Send + 'static) {
    DispatchQueue::main().exec_async(dialog);
}

struct CocoaWindow {
    view: Retained<NSView>,
}

pub fn attach() -> impl NativeWindow {
    // SAFETY: miniquad's view is an `NSView`, and this is the main thread.
    let view = unsafe { Retained::retain(window::apple_view().cast::<NSView>()) }.expect("the window has a view");
    // Replace miniquad's handler of drops, which would read each dropped file and ignore folders.
    if let Some(method) = view.class().instance_method(sel!(performDragOperation:)) {
        // SAFETY: the function has the method's signature.
        unsafe { method.set_implementation(std::mem::transmute::<DropMethod, Imp>(take_drop)) };
    }
    CocoaWindow { view }
}

impl NativeWindow for CocoaWindow {
    fn wheel_notch(&self) -> f32 {
        10.0
    }

    fn size_unit(&self) -> f32 {
        window::dpi_scale()
    }

    fn set_title(&mut self, title: &str) {
        if let Some(window) = self.view.window() {
            window.setTitle(&NSString::from_str(title));
        }
    }

    fn is_full_screen(&self) -> Option<bool> {
        Some(self.view.window()?.styleMask().contains(NSWindowStyleMask::FullScreen))
    }

    fn take_dropped_paths(&mut self) -> Vec<PathBuf> {
        DROPPED.take()
    }
}

type DropMethod = extern "C-unwind" fn(&AnyObject, Sel, &ProtocolObject<dyn NSDraggingInfo>) -> Bool;

extern "C-unwind" fn take_drop(_view: &AnyObject, _: Sel, drag: &ProtocolObject<dyn NSDraggingInfo>) -> Bool {
    // SAFETY: this static is a constant that AppKit defines.
    let file_url = unsafe { NSPasteboardTypeFileURL };
    for item in drag.draggingPasteboard().pasteboardItems().iter().flat_map(|items| items.iter()) {
        let path = item.stringForType(file_url).and_then(|url| NSURL::URLWithString(&url)?.filePathURL()?.path());
        DROPPED.with_borrow_mut(|dropped| dropped.extend(path.map(|path| path.to_string().into())));
    }
    Bool::YES
}
