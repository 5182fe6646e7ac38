//! Files that are dropped on the window, by the XDND protocol.
//!
//! miniquad takes only bare paths of readable files, while file managers offer URIs, and of folders too. So our
//! window names a hidden one as its proxy, and the messages of a drag come here instead.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::errors::{ConnectionError, ReplyOrIdError};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::x11::X11Window;

const VERSION: u32 = 5;

pub struct DropTarget {
    proxy: Window,
    /// The window that the latest drag came from.
    source: Window,
}

impl DropTarget {
    pub fn new(window: &X11Window) -> Result<Self, ReplyOrIdError> {
        let X11Window { connection, atoms, root, id } = window;
        let proxy = connection.generate_id()?;
        connection.create_window(0, proxy, *root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())?;
        for holder in [proxy, *id] {
            connection.change_property32(PropMode::REPLACE, holder, atoms.XdndProxy, AtomEnum::WINDOW, &[proxy])?;
            connection.change_property32(PropMode::REPLACE, holder, atoms.XdndAware, AtomEnum::ATOM, &[VERSION])?;
        }
        Ok(Self { proxy, source: x11rb::NONE })
    }

    /// Answers the XDND messages that have arrived, and returns the paths that were dropped.
    pub fn poll(&mut self, window: &X11Window) -> Result<Vec<PathBuf>, ReplyOrIdError> {
        let X11Window { connection, atoms, .. } = window;
        let mut paths = Vec::new();
        while let Some(event) = connection.poll_for_event()? {
            match event {
                Event::ClientMessage(message) => {
                    let [source, _, time, ..] = message.data.as_data32();
                    self.source = source;
                    if message.type_ == atoms.XdndPosition {
                        self.answer(window, atoms.XdndStatus, [1, 0, 0, atoms.XdndActionCopy])?;
                    } else if message.type_ == atoms.XdndDrop {
                        connection.convert_selection(
                            self.proxy,
                            atoms.XdndSelection,
                            atoms.URI_LIST,
                            atoms.URI_LIST,
                            time,
                        )?;
                    }
                }
                Event::SelectionNotify(_) => {
                    let list = connection.get_property(true, self.proxy, atoms.URI_LIST, AtomEnum::ANY, 0, 1 << 20)?;
                    paths.extend(paths_in(&list.reply()?.value));
                    self.answer(window, atoms.XdndFinished, [(!paths.is_empty()).into(), atoms.XdndActionCopy, 0, 0])?;
                }
                _ => {}
            }
        }
        connection.flush()?;
        Ok(paths)
    }

    fn answer(&self, window: &X11Window, kind: Atom, [a, b, c, d]: [u32; 4]) -> Result<(), ConnectionError> {
        let message = ClientMessageEvent::new(32, self.source, kind, [window.id, a, b, c, d]);
        window.connection.send_event(false, self.source, EventMask::NO_EVENT, message).map(drop)
    }
}

/// Extracts the paths from a list of URIs. Only `file:` URIs count, and a host name before the path is skipped.
fn paths_in(list: &[u8]) -> impl Iterator<Item = PathBuf> {
    let path = |uri: &[u8]| {
        let rest = uri.trim_ascii().strip_prefix(b"file:")?;
        let path = rest.strip_prefix(b"//").map_or(Some(rest), |rest| Some(&rest[memchr::memchr(b'/', rest)?..]))?;
        Some(OsString::from_vec(percent_decode(path).collect()).into())
    };
    list.split(|&byte| byte == b'\n').filter_map(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uris_become_paths() {
        let list = b"# a comment\r\nfile:///my%20guns/%E6%9E%AA.rle\r\nfile://laptop/a\r\nhttps://b/c\r\nfile:/d\r\n";
        assert_eq!(Vec::from_iter(paths_in(list)), ["/my guns/枪.rle", "/a", "/d"].map(PathBuf::from));
    }
}
