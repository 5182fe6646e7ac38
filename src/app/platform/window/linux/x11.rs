//! Our window, reached by a second connection. Under X11 any client may change any window.

use x11rb::connection::Connection;
use x11rb::errors::ConnectionError;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        _NET_WM_NAME,
        UTF8_STRING,
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndFinished,
        XdndPosition,
        XdndProxy,
        XdndSelection,
        XdndStatus,
        URI_LIST: b"text/uri-list",
    }
}

pub struct X11Window {
    pub connection: RustConnection,
    pub atoms: Atoms,
    pub root: Window,
    pub id: Window,
}

impl X11Window {
    pub fn find() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        let id = find_below(&connection, root, 3)?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Self { connection, atoms, root, id })
    }

    pub fn set_title(&self, title: &str) -> Result<(), ConnectionError> {
        let Self { connection, atoms, id, .. } = self;
        for property in [AtomEnum::WM_NAME.into(), atoms._NET_WM_NAME] {
            connection.change_property8(PropMode::REPLACE, *id, property, atoms.UTF8_STRING, title.as_bytes())?;
        }
        connection.flush()
    }
}

/// Searches the descendants of `parent` for our window. It need not be a direct child of the root, because a window
/// manager nests each window inside one or two of its own.
fn find_below(connection: &RustConnection, parent: Window, depth: u8) -> Option<Window> {
    let children = connection.query_tree(parent).ok()?.reply().ok()?.children;
    let ours = children.iter().copied().find(|&window| is_ours(connection, window) == Some(true));
    ours.or_else(|| children.into_iter().rev().find_map(|child| find_below(connection, child, depth.checked_sub(1)?)))
}

fn is_ours(connection: &RustConnection, window: Window) -> Option<bool> {
    let class =
        connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16).ok()?.reply().ok()?;
    if !class.value.starts_with(b"lifescope") {
        return None;
    }
    let owner = ClientIdSpec { client: window, mask: ClientIdMask::LOCAL_CLIENT_PID };
    Some(connection.res_query_client_ids(&[owner]).ok()?.reply().ok()?.ids.first()?.value == [std::process::id()])
}
