// Fills the triangles of a BattleView. It is in Resources, so that builds include it.
Shader "Riposte/Battle"
{
    Properties
    {
        _MainTex ("Page", 2D) = "white" {}
        _Color ("Color", Color) = (1, 1, 1, 1)
        _Stage ("Width, height and pixels per unit", Vector) = (960, 540, 100, 0)
        _Crisp ("Crisp", Float) = 0
        _Source ("Source factor", Float) = 1
        _Destination ("Destination factor", Float) = 10
    }
    SubShader
    {
        // Batching would move the vertices out of the stage's pixels, and reorder the parts.
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "DisableBatching" = "True" }
        Blend [_Source] [_Destination], One OneMinusSrcAlpha
        Cull Off
        ZWrite Off
        Pass
        {
            CGPROGRAM
            #pragma target 3.0
            #pragma vertex PlaceCorner
            #pragma fragment ShadePixel
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_TexelSize, _Color, _Stage;
            float _Crisp;

            struct Vertex
            {
                float2 place : POSITION;
                float2 uv : TEXCOORD0;
                float4 color : TEXCOORD1;
                float4 tint : TEXCOORD2;
            };

            struct Corner
            {
                float4 position : SV_POSITION;
                float2 spot : TEXCOORD0;
                float2 uv : TEXCOORD1;
                float4 color : TEXCOORD2;
                float4 tint : TEXCOORD3;
            };

            Corner PlaceCorner(Vertex vertex)
            {
                Corner corner;
                float2 place = (vertex.place - _Stage.xy / 2) / _Stage.z;
                corner.position = UnityObjectToClipPos(float3(place.x, -place.y, 0));
                corner.spot = vertex.place;
                corner.uv = vertex.uv;
                corner.color = vertex.color;
                corner.tint = vertex.tint;
                return corner;
            }

            // It picks a mipmap, and a texel on the line between two, as the editor does.
            float4 ShadePixel(Corner corner) : SV_Target
            {
                float2 size = _MainTex_TexelSize.zw;
                float shrink = min(length(ddx(corner.uv) * size), length(ddy(corner.uv) * size));
                float2 at = _Crisp > 0 ? (floor(corner.uv * size + 1.0 / 512) + 0.5) / size : corner.uv;
                float4 texel = tex2Dlod(_MainTex, float4(at.x, 1 - at.y, 0, floor(log2(max(shrink - 0.01, 1)))));
                float3 color = lerp(texel.rgb / max(texel.a, 1e-4), corner.tint.rgb, corner.tint.a) * corner.color.rgb;
                float2 inside = step(0, corner.spot) * step(corner.spot, _Stage.xy);
            #ifndef UNITY_COLORSPACE_GAMMA
                color = GammaToLinearSpace(color);
            #endif
                return float4(color * _Color.rgb, 1) * (texel.a * corner.color.a * _Color.a * inside.x * inside.y);
            }
            ENDCG
        }
    }
}
