// Written by scripts/build-openings.ts. The format is in book.ts.
export const OPENINGS = `
0+3 15rawlc+4 1758v0h+5 1cwifwh+1 1cwig3k+2 1cwisjk+3 1d6idxc+3 1dqhkw0+3
1gfv9d+4 1ixrlt+0 1ixrpc+3 1ixrph+3 1ixs3l+3 1iy48w+2 1iy491+2 1j0xds+6
1j0xdx+4 1k4fpu8ap+1 1k4fpuemb+6 1k4fpufpe+0 1k4fsbzeq+3 1k4gjsv7l+3 1k4gjsvpd+3 1k4h69ybp+3
1k4hga9hd+4 1k4hgabgh+4 1k4hnr8qr+3 1k4hnr8u9+1 1k4je6rup+6 1k4k5nl6q+3 1k4k5nls1+1 1k4k5nncx+4
1k4k5nqir+4 1k4kzmdj5+3 1k4qbwkg1+2 1k4qbwmf5+2 1k4uz7rb5+4 1k51wy0oy+4 1k6u0bta9+2 1kk7yquf5+5
1kkbn356t+5 1kkiktpj5+5 1kkiktri9+5 1l09x93pf+2 1mbnkfh4x+1 1o2lmanlx+5 1r5w2sch+3 1sxczl+2
1sxd34+1 1sxdhd+3 1sxdvk+1 1sxfgh+3 1sxh1c+5 1sxpmo+2 1sxq4g+3 1sxs3k+3
1sy2dd+5 1t0irk+2 20f2bl+1 26xb03cx+3 26xkzoqp+3 26z1fk01+4 26z1fkw0+1 26z1fx4w+3
26z1g9ab+4 26z1g9dt+1 26z1g9s3+4 26z1ga69+1 26z1gykh+3 2705emtd+2 271qtqpt+1 273h9rep+2
277x2k8z+2 277x2kch+1 277x2l4x+1 277x39mr+1 277x3af7+1 27910xs1+2 27911n5t+1 27gspkht+4
2cf2gw0+3 2cp229s+3 2d9191d+3 2d9198g+3 2d91log+3 2eczmdd+1 2eczmrl+2 2eczzeo+5
2hwch+3 2hwg0+1 2hwu9+1 2hx8g+3 2hyf5+1 2i1kz+1 2i4qp+0 2i8zk+5
2i936+2 2i96p+3 2i9ds- 2i9hc+1 2iy9u- 2iygw=3 2jnk1+2 2jnnk+3
2l24g=2 2wvqio+4 2wwfwg+5 2zf8n9fyb+6 34sey2p+4 34sey68+4 3quirl+1 3quirt+1
3qujk1+1 3y4120ht+5 3y4120zl+5 3y68zgu9+5 3ycwobgh+5 3ycwoby9+5 3ycwp18j+5 40u4xt+1
40uhkw+1 40ukqo+5 4ca5b0g+3 4ibeh0+3 4ibeki+1 4ibeo1+1 4ibev4+0 4ibeyo+3
4ibf2b+1 4ibfgh+3 4ibgn7+1 4ibjpd+1 4ibr42+2 4ibrb4+3 4ibria+4 4ic3r5+4
4ic3uo+4 4ict1c=3 4id5og+4 4ktate+1 4ktb0g+3 4ku03k- 4nb75t+3 4nb79c+1
4nbjsw+5 4odb0is21+2 4odf6cd8j+5 4ot39f7ut+2 4sb0cg+3 4sb0u9+3 4sbcow+3 4uswe9+3
4zsow+3 4zsp0+3 4zssi- 4zsw1- 4zt34+2 4zt6o+3 505c2- 505j4-
506m8+1 509s0+3 50hz5+4 50i2o- 5179c+4 51jwg+3 54shs0+3 5ca6m9+3
5cajgh+3 5cajnk+3 5es2yp+3 63o3xxthh+6 68qvls+4 68rke9+4 7hp1f+3 7hp4x+3
7i1oh+5 7i1s0+5 7iqyo+3 7mou0x+4 7t1yk3lar+0 8y598h+2 8y59c0+4 8y5yio=3
90msxt+2 90mt1c+5 9zldu- 9zlkw+2 a0ao0+4 ac385d+6 aynzgc1t+4 aynzh1fl+1
aynzhqm9+3 aywv3ce9+1 chhq9+3 chudc=3 ddyepu+4 ddyeww+4 e7xjpc+4 eze2p+3
eze68+3 ezekh+3 ezqps+3 fbvke9+4 fbvxfk+4 fsbecn4+3 fsbehdt+5 fsbeosi=5
fsbeozk+1 fsbeq2o+3 fsdw8hu- fsdw8ow+2 fsge4u9+5 ft5d4ap+5 ftru7et+3 fu1tta8+5
fu1tv9c+5 fu1ui2p+5 fwr7u9u+4 fwr7ugw+3 fwr7uv5+1 fwr7wg1+3 fwr7zlv+4 fx17fuo+3
fx17htt+3 fxl6mm9+3 fy55tds+4 fyhnb40+4 g6gtmv4+4 h5zdnup+3 hz7xw269+1 hzgtid4x+1
m9leyp+4 m9lf28+1 m9ls04+2 m9lsea+1 m9ltz8+2 m9mhaa+0 m9n6ys+1 mc3oci+3
oyzgg+3 oyzy8+3 rgvsz+3 rgvwh+3 vkkb4ld+3 vkken0h+3 vkmsoap+4 vkuapz5+3
vkue8e9+3 vle9wqr+4 vle9wu9+3 vle9x1c+3 vleam0x+2 vledf9d+3 vleg8ap+3 vly93i9+5
vmi8znl+2 vmibssj+2 vp04a2p+3 vqqkg3l+1 wgohv+3 wgold+3 wh14x+5
`;
